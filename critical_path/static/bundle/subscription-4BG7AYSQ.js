//# allFunctionsCalledOnLoad
import{a,b,c,d,e,f,g,h}from"./chunk-Q4WMPSZA.js";import"./chunk-D5VVR6FU.js";h();export{b as isSubscribed,a as obstacle,f as rebindSubscription,g as renewSubscription,c as subscribe,e as suspendSubscription,d as unsubscribe};
//# sourceMappingURL=subscription-4BG7AYSQ.js.map
