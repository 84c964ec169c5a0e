//# allFunctionsCalledOnLoad
import{a,b,c,d,e,f,g}from"./chunk-6RB57MEB.js";import"./chunk-XSC53XG4.js";export{b as isSubscribed,a as obstacle,f as rebindSubscription,g as renewSubscription,c as subscribe,e as suspendSubscription,d as unsubscribe};
//# sourceMappingURL=subscription-O7WWI5YB.js.map
